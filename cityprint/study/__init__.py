"""The study file: its syntax, its schema and the messages for what is wrong with one."""
