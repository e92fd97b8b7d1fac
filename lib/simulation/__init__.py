"""Simulated learning: the engine, its results and the projection facility."""
