"""Reading the list that a teacher pasted. Nothing here touches the database."""
