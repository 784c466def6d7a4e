"""Text to acts and acts to text, from the domain file and one language resource."""
