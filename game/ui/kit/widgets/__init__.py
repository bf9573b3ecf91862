"""Controls. Each is a function that draws itself and says what it does when touched."""
