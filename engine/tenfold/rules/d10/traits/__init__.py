"""One module for each trait tree. A trait that several trees list is declared in one of them."""
