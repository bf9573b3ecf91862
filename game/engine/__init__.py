"""Advisors, solvers, review and simulation."""
