"""What every screen is made of: geometry, pictures, targets and widgets."""
