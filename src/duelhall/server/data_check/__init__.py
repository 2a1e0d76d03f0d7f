"""`duelhall data check`: opening all that is stored, on a copy, with the code that the pages use."""
