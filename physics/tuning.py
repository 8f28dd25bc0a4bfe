"""Every constant that was chosen by measurement, with its unit and its reason."""

# The pieces

FRICTION = 0.35  # varnished wood
HEIGHT_ERROR = 0.15  # mm either way; a ring then rests on about three columns
RIDGE_SIDE = 4.0  # mm; deep enough that a ring never sinks through a column's top
SHAFT_SIDE = 12.4  # mm; a square as large as the column's round section

# The solver for the standing tower

# Contacts are springs, and every step starts from the last one's forces. The tower then has one true
# equilibrium, whatever order the solver meets the contacts in, and building it again does not move it.
WARM_START = 1.0
CONTACT_STIFFNESS = 20_000.0  # N/m a point; much stiffer and a tall tower sways for ever, softer and it leans
CONTACT_DAMPING = 330.0  # N s/m
FRICTION_ERP = 0.6  # share of a contact's creep undone each step
CONTACT_BREAKING = 0.0005  # relative gap at which a contact is dropped, so loose columns cost nothing
# Bullet keeps that threshold for the whole process, so the collapse has it too.
DAMPING = 0.99  # share of speed lost in a second; stands for the wood's losses, and ends a sway
PRIMING_STEPS = 24  # with fewer, taking hold of a column jolts the tall tower


def solver_iterations(rings: int) -> int:
    """Force passes about one storey an iteration, so a taller tower needs more."""
    return max(18, 2 * rings + 2)


# The hand

HAND_MASS = 0.1  # kg; on the bare 3.9 g column, a spring that is stable is too soft to pull
HAND_INERTIA = 40.0  # kg mm2
HAND_RATE = 120.0  # rad/s of the spring, in moving and in turning; half a radian a step is stable
HAND_DAMPING = 0.5  # ratio
HAND_FORCE = 4.0  # N; just over the friction on a column that bears the whole tower
HAND_TORQUE = 150.0  # N mm
HAND_LAG = 0.03  # s; smooths the jumps of a pointer that is read once a frame
STEADY_SPEED = 70.0  # mm/s of a click's pull
PUSH_BACK_SPEED = 50.0  # mm/s
BUMP_SECONDS = 0.02  # how long a column set down on the move pushes the top ring
TREMOR_HERTZ = (3.0, 8.0)
TREMOR_FADE = 0.08  # s


def tremor_mm(speed: float) -> float:
    """How far an ordinary hand strays at this speed in mm/s. Without it, a fast tug always wins."""
    return min(25.0, speed / 100 + (speed / 100) ** 2)


# Rest and fall

STILL_MM = 0.03  # even a tower barely past its tipping point moves further in STILL_SECONDS
STILL_SECONDS = 0.3
ROCKING_SECONDS = 3.0
ROCKING_MM = 3.0  # wider swings than this are waited out
FALL_TILT = 12.0  # degrees
FALL_DROP = 8.0  # mm nearer the ring below than a column's height allows
KNOCK_NEWTONS = 0.3  # a sideways blow that is blamed for a fall
LIFT_MM = 5.0  # the same for a heave upward
UNBALANCED_MM = 1.0  # a margin under this is blamed on balance

# The collapse

COLLAPSE_SUBSTEPS = 2
COLLAPSE_ITERATIONS = 8
COLLAPSE_SECONDS = 4.0  # at most
TABLE_FRICTION = 1.4  # a cloth, which keeps the pieces near
BOUNCE = 0.5  # Bullet multiplies the two bodies' values
DEBRIS = {
    "lateralFriction": FRICTION**0.5,
    "restitution": BOUNCE,
    "rollingFriction": 0.01,  # without it, columns roll away for metres
    "spinningFriction": 0.01,
    "linearDamping": 0.7,  # a tall tower then lands within a metre, and more softly
}
DEBRIS_STILL = 15.0  # mm/s
LOUDEST_BLOW = 2500.0  # mm/s lost in one impact
