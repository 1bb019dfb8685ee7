"""The course's stages, one to a file.

To add one, write a subclass of `DrillStage` here, and put it in its place in `catalog`.
"""
