"""The screens, one package a family. Families share `common`, and meet only through `routes`."""
