"""The one exception that apigen raises for input it cannot use."""


class ApigenError(Exception):
    """The job cannot be done. The message names the input, the cause and the way out."""
