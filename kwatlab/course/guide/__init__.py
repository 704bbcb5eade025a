"""What a newcomer needs beside a lesson: the rules that it uses, and its words."""
