"""Turns the pictures that a frame describes into pixels."""
