-- Quotes, semicolons and CMake's own marks must all survive embedding.
CREATE TABLE sample.notes (body text NOT NULL);
INSERT INTO sample.notes VALUES ('"a"; \n ${b} @c@ [d');
