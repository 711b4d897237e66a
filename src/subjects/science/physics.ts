import type { Quantity } from "../quantities/quantities.ts";
import { formulaTopic } from "../quantities/topic.ts";

const SPEED = "speed = distance ÷ time";
const ACCELERATION = "acceleration = ( end-speed - start-speed ) ÷ time";
const DENSITY = "density = mass ÷ volume";
const OHMS_LAW = "voltage = current × resistance";
const HEATING = "thermal-energy = mass × heat-capacity × temperature-change";
const SIZES: Quantity[] = ["image-size", "real-size"];
const WEIGHT = "weight = mass × gravity";

export const speed = formulaTopic({
  id: "speed",
  subject: "science",
  strand: "science",
  ages: [11, 99],
  needs: ["division", "measures"],
  tables: [
    { setting: null, formulae: [SPEED] },
    { setting: null, formulae: [ACCELERATION] },
    { setting: null, formulae: ["stopping-distance = thinking-distance + braking-distance"] },
    { setting: null, formulae: ["acceleration = speed-change ÷ time"] },
    { setting: null, formulae: ["deceleration = ( start-speed - end-speed ) ÷ time"] },
    { setting: null, formulae: ["end-speed = √ ( start-speed ^ 2 + 2 × acceleration × distance )"] },
  ],
  practice({ between, pick }, age) {
    const [rate, time] = [between(6, 19) * 5, between(2, 6)];
    const questions = [
      `A train travels ${rate * time} km in ${time} hours. Find its speed`,
      `A car goes at ${rate} km/h for ${time} hours. How far does it go?`,
      `How long does it take to walk ${time * rate} m at ${time} m/s?`,
      `A car accelerates from ${time} m/s to ${time + 8 * between(2, 3)} m/s in 8 s. Find its acceleration`,
    ];
    return pick(age < 14 ? questions.slice(0, 3) : questions);
  },
});

export const density = formulaTopic({
  id: "density",
  subject: "science",
  strand: "science",
  ages: [12, 99],
  needs: ["division", "measures"],
  tables: [
    { setting: null, formulae: [DENSITY] },
    { setting: "cube", formulae: [DENSITY, "volume = side ^ 3"] },
    {
      setting: "cuboid",
      isUsual: true,
      mentions: ["rectangle"],
      formulae: [DENSITY, "volume = length × width × height"],
    },
    { setting: "cylinder", takes: { length: "height" }, formulae: [DENSITY, "volume = π × radius ^ 2 × height"] },
    { setting: "sphere", formulae: [DENSITY, "volume = 4/3 × π × radius ^ 3"] },
  ],
  practice({ between, pick }) {
    const [each, volume] = [between(4, 19), between(4, 12) * 5];
    return pick([
      `A block has a mass of ${each * volume} g and a volume of ${volume} cm³. Find its density`,
      `Find the mass of ${volume} cm³ of a metal with density ${each} g/cm³`,
      `Find the volume of ${each * volume} g of a metal with density ${each} g/cm³`,
    ]);
  },
});

export const forces = formulaTopic({
  id: "forces",
  subject: "science",
  strand: "science",
  ages: [12, 99],
  needs: ["speed"],
  tables: [
    { setting: null, formulae: ["force = mass × acceleration", ACCELERATION] },
    { setting: null, formulae: ["pressure = force ÷ area", "area = length × width"] },
    { setting: null, formulae: ["pressure = height × density × gravity"] },
    { setting: null, formulae: ["force = mass × deceleration", "deceleration = ( start-speed - end-speed ) ÷ time"] },
    { setting: null, formulae: [WEIGHT, "pressure = weight ÷ area"] },
    { setting: null, formulae: ["momentum = mass × speed"] },
    { setting: null, takes: { weight: "force", length: "distance" }, formulae: ["moment = force × distance"] },
    { setting: null, takes: { weight: "force" }, formulae: ["force = stiffness × extension"] },
  ],
  practice({ between, pick }) {
    const [small, large] = [between(4, 9), between(11, 40)];
    return pick([
      `What force gives a mass of ${large} kg an acceleration of ${small} m/s²?`,
      `Find the weight of a mass of ${large} kg when g = 10 N/kg`,
      `A force of ${small * large} N acts on an area of ${small} m². Find the pressure`,
    ]);
  },
});

export const energy = formulaTopic({
  id: "energy",
  subject: "science",
  strand: "science",
  ages: [12, 99],
  needs: ["forces"],
  tables: [
    { setting: null, formulae: ["power = energy ÷ time"] },
    { setting: null, formulae: ["work = force × distance", "power = work ÷ time"] },
    { setting: null, takes: { weight: "force" }, formulae: ["work = force × height", "power = work ÷ time"] },
    { setting: null, formulae: ["kinetic-energy = 1/2 × mass × speed ^ 2"] },
    { setting: null, formulae: ["potential-energy = mass × gravity × height", "power = potential-energy ÷ time"] },
    { setting: null, formulae: ["elastic-energy = 1/2 × stiffness × extension ^ 2"] },
    { setting: null, formulae: [HEATING, "temperature-change = end-temperature - start-temperature"] },
    { setting: null, formulae: ["thermal-energy = mass × latent-heat"] },
    ...[
      ["efficiency = useful-energy ÷ input-energy × 100", "wasted-energy = input-energy - useful-energy"],
      ["efficiency = useful-power ÷ input-power × 100"],
    ].map((formulae) => ({ setting: null, formulae, allows: ({ efficiency = 0 }) => efficiency <= 100 })),
  ],
  practice({ between, pick }, age) {
    const [small, large] = [between(4, 9), between(3, 12) * 10];
    const questions = [
      `A force of ${large} N pushes a box ${small} m. Find the work done`,
      `A motor transfers ${small * large} J of energy in ${small} s. Find its power`,
      `Find the kinetic energy of a ${large} kg runner at ${small} m/s`,
    ];
    return pick(age < 14 ? questions.slice(0, 2) : questions);
  },
});

export const electricity = formulaTopic({
  id: "electricity",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: ["decimals"],
  tables: [
    {
      setting: null,
      formulae: [OHMS_LAW, "power = current × voltage", "energy = power × time"],
    },
    { setting: null, formulae: ["charge = current × time", "energy = charge × voltage"] },
    { setting: null, formulae: ["secondary-voltage = primary-voltage × secondary-turns ÷ primary-turns"] },
    { setting: "series", formulae: ["resistance = first-resistance + second-resistance", OHMS_LAW] },
    { setting: "series", formulae: ["resistance = first-resistance + second-resistance + third-resistance", OHMS_LAW] },
    {
      setting: "parallel",
      formulae: ["resistance = first-resistance × second-resistance ÷ ( first-resistance + second-resistance )"],
    },
  ],
  practice({ between, pick }) {
    const [current, resistance] = [between(3, 9), between(11, 40)];
    return pick([
      `A current of ${current} A flows through a ${resistance} Ω resistor. Find the voltage`,
      `Find the resistance when ${current * resistance} V drives a current of ${current} A`,
      `A current of ${current} A flows for ${resistance} s. Find the charge`,
    ]);
  },
});

export const waves = formulaTopic({
  id: "waves",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: ["speed"],
  tables: [
    { setting: null, formulae: ["speed = frequency × wavelength", "period = 1 ÷ frequency"] },
    { setting: null, formulae: ["frequency = waves ÷ time", "speed = frequency × wavelength"] },
    {
      setting: null,
      takes: { length: SIZES, width: SIZES, diameter: SIZES },
      formulae: ["magnification = image-size ÷ real-size"],
      allows: ({ magnification = 0 }) => magnification > 1,
    },
  ],
  practice({ between, pick }) {
    const [wavelength, frequency] = [between(3, 9), between(3, 16) * 5];
    return pick([
      `A wave has frequency ${frequency} Hz and wavelength ${wavelength} m. Find its speed`,
      `A wave travels at ${frequency * wavelength} m/s with wavelength ${wavelength} m. Find its frequency`,
    ]);
  },
});
