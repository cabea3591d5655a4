"""The rules of Predict, in which the student says what the search does next."""
