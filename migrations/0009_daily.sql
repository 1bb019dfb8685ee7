CREATE INDEX daily_results_by_day ON daily_results (day);
