"""What every route needs of HTTP. It is given the routes, and knows none of them."""
