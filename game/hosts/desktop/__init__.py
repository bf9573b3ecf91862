"""The pygame host: the loop, the window, the painter, input, sound and the worker's process."""
