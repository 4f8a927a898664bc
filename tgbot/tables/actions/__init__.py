"""All that a person can ask of the core. Each function takes an Actor, and checks their right."""
