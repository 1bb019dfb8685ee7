"""Does heavy work in other processes, so that it never holds up a drill's frames.

The engine describes the work as a `Job`. The `pool` sends jobs to its workers and keeps their
results, and `entry` is what a worker runs. `drawing` makes a job of a plot. The `disk_cache` keeps
costly results over a restart, in the forms of `result_json`. `warm_up` gets a server's workers
ready before they are needed.
"""
