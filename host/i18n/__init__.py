"""The languages, their catalogues, and the sentence for each refusal."""
