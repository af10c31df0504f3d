"""Finds the way through an adventure, and the places where it can be lost.

`graph` and `compiler` say what could ever come true, which guides a search and proves dead ends.
`sketch` plays the real world with dice left out, `search` looks for routes in that, and `replay`
finds the words and dice that follow a route under the real rules.
"""
