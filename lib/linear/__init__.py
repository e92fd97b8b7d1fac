"""Linear economies: their equations, what agents perceive, and their solutions."""
