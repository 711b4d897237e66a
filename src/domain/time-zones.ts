/** Big cities that people type, where the zone's own name is another city or an old spelling. */
const CITIES: Record<string, string[]> = {
  "Asia/Kolkata": ["Kolkata", "Mumbai", "Delhi", "New Delhi", "Bengaluru", "Bangalore", "Chennai", "Hyderabad"],
  "America/Los_Angeles": ["San Francisco", "San Diego", "Seattle", "Portland", "Las Vegas"],
  "America/Chicago": ["Houston", "Dallas", "Austin", "Minneapolis"],
  "America/New_York": ["Washington", "Boston", "Philadelphia", "Miami", "Atlanta"],
  "America/Toronto": ["Ottawa", "Montreal"],
  "America/Edmonton": ["Calgary"],
  "Europe/London": ["Manchester", "Birmingham", "Edinburgh", "Glasgow", "Cardiff", "Belfast"],
  "Europe/Berlin": ["Munich", "Hamburg", "Frankfurt", "Cologne"],
  "Europe/Madrid": ["Barcelona"],
  "Europe/Rome": ["Milan"],
  "Australia/Sydney": ["Canberra"],
  "Pacific/Auckland": ["Wellington", "Christchurch"],
  "Africa/Johannesburg": ["Cape Town"],
  "Asia/Shanghai": ["Beijing"],
};

export const OTHER_CITIES = Object.entries(CITIES).flatMap(([zone, cities]) => cities.map((city) => ({ city, zone })));
