package wattframe.asset;

enum Vantage { OUTSIDE_OBJECT, INSIDE_BUILDING, ON_OPEN_GROUND }
