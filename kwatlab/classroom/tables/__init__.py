"""Games played across phones: a table owns the record, the dice and the seats."""
