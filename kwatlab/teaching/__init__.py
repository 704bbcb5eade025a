"""What a teacher prints: each lesson's plan, worksheet and key, and the things to play with."""
