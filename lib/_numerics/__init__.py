"""Numerical kernels, on one path or on a stack of them."""
