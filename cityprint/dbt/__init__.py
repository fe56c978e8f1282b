"""Running the dbt project, and choosing which of its nodes need to run."""
