"""Qwinto, by Uwe Rapp and Bernhard Lach."""
