"""The screens of timed practice: attempts, exams, watch, history, reviews and stats."""
