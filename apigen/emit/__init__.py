"""The back ends. Each renders schemas as `Files`, and only `output` touches the disk."""
