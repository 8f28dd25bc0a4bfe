"""Every constant that was chosen by measurement, with its unit and its reason."""

# The pieces

FRICTION = 0.35  # varnished wood
HEIGHT_ERROR = 0.15  # mm either way; a ring then rests on about three columns
PLANK_EDGES = (34.0, 56.5)  # mm from a ring's centre; at a socket, a plank then spans 36 to 59 mm
PLANK_LENGTH = 62.0  # mm; a ring's outline is then within 8 mm of round, and closed
POST_WIDTH = 13.4  # mm along the ring; at 12.4, towers tip 1.5 mm before their weight leaves the columns
POST_DEPTH = 8.0  # mm across it; the bearing corners are then within 1 mm of the round rim
POST_LEAN = 1.8  # degrees; the inner edge is 0.25 mm lower, more than a load presses a ring down

# The solver for the standing tower

# Contacts are springs, and every step starts from the last one's forces. The tower then has one true
# equilibrium, whatever order the solver meets the contacts in, and building it again does not move it.
WARM_START = 1.0
# Forces that are not fully solved lag behind the motion, and a lagging spring feeds a sway. Stiffer contacts
# need more iterations: with 14,000 N/m here, or half the iterations, some towers shake by themselves.
SOLVER_ITERATIONS = 24
CONTACT_STIFFNESS = 10_000.0  # N/m a point; softer, and a tall tower leans
CONTACT_DAMPING = 160.0  # N s/m; with less a tremble lingers, and with more a rocking stack soon stops
FRICTION_ERP = 0.6  # share of a contact's creep undone each step
CONTACT_BREAKING = 0.0005  # relative gap at which a contact is dropped, so loose columns cost nothing
PRIMING_STEPS = 24  # with fewer, taking hold of a column jolts the tall tower
CALM_SECONDS = 3.0  # untouched, before any damping: nearly every sway has died by itself by then
CALM_DAMPING = 0.99  # share of speed lost in a second from then on, so that the next player never waits long

# The hand

HAND_MASS = 0.1  # kg; on the bare 3.9 g column, a spring that is stable is too soft to pull
HAND_INERTIA = 40.0  # kg mm2
HELD_STIFFNESS = 1e9  # N/m; as good as rigid, which leaves only the rings' half of each contact's give
HAND_RATE = 120.0  # rad/s of the spring, in moving and in turning; half a radian a step is stable
HAND_DAMPING = 0.5  # ratio
HAND_FORCE = 4.0  # N; just over the friction on a column that bears the whole tower
HAND_TORQUE = 150.0  # N mm
HAND_LAG = 0.03  # s; smooths the jumps of a pointer that is read once a frame
STEADY_SPEED = 70.0  # mm/s of the pull that `judge` makes
LONGEST_PULL_MM = 300.0  # a column that is still jammed after this is worked free
PUSH_BACK_SPEED = 50.0  # mm/s
PASSING_MM = 15.0  # off the sockets' circle, when pushed back round a neighbour; just over a column's width
CATCH_NEWTONS = 0.05  # sideways, on a column being pushed back; less than it takes to slide a bare ring
WEDGE_DAMPING = 2400.0  # N s/m; a sunken ring is then raised with a time constant of an eighth of a second
WEDGE_SECONDS = 0.5  # four of those time constants
BUMP_SECONDS = 0.02  # how long a column set down on the move pushes the top ring
TREMOR_HERTZ = (2.5, 5.0)  # slow enough to set a tall stack rocking
TREMOR_FADE = 0.08  # s
YANK_SPEED = 60.0  # mm/s; a faster hand shakes from the first instant
RESTING_TREMOR_MM = 0.3  # no hand is ever quite still
FRESH_SECONDS = 1.5  # a hand that holds a column for longer begins to tire
TIRING_MM = 0.35  # more tremor for each further second; without it, crawling always wins
MOST_TIRED_MM = 1.0


def tremor_mm(speed: float, held_seconds: float) -> float:
    """How far an ordinary hand strays at this speed in mm/s. Without the square, a fast tug always wins."""
    tired = min(MOST_TIRED_MM, TIRING_MM * max(0.0, held_seconds - FRESH_SECONDS))
    return min(25.0, RESTING_TREMOR_MM + tired + (speed / 70) ** 2)


# A challenge's disturbances

GUST_SECONDS = 1.2
QUAKE_SECONDS, QUAKE_HERTZ = 1.5, 3.0
TILT_SECONDS = 1.0

# Feel

LOOSE_SHARE = 0.06  # of its storey's load; a column that carries less moves freely under a finger
FIRM_SHARE = 0.2  # one that carries more must be tugged
AMPLE_MARGIN_MM = 25.0  # a wider margin is no safer
SAME_MARGIN_MM = 0.2  # a seat that leaves this much less than the best one is marked too
SAFE_MARGIN_MM = 10.0  # a marked column leaves the weight this far inside its storey's support

# Rest and fall

STILL_MM = 0.03  # even a tower barely past its tipping point moves further in STILL_SECONDS
STILL_SECONDS = 0.3
PATIENCE_SECONDS = 6.0  # a tower that is still not still may then count as resting, if it only rocks
ROCKING_SECONDS = 3.0  # how long it must have covered no new ground
ROCKING_MM = 3.0  # wider swings than this are waited out
FALL_TILT = 12.0  # degrees
FALL_DROP = 8.0  # mm nearer the ring below than a column's height allows
KNOCK_NEWTONS = 0.3  # a sideways blow that is blamed for a fall
LIFT_MM = 5.0  # the same for a heave upward
UNBALANCED_MM = 1.0  # a margin under this is blamed on balance

# The collapse

COLLAPSE_ITERATIONS = 8  # a step; with 6, the heap presses pieces into the table
COLLAPSE_ERP = 0.2  # share of an overlap undone each step; at 0.12, pieces sink deeper in a heap
COLLAPSE_WARM_START = 0.6  # share of the last step's forces to start from, so few iterations hold a heap
COLLAPSE_SECONDS = 4.0  # at most
DEBRIS_FAST = 1300.0  # mm/s; while any piece is faster, steps are halved, or it would skip through a ring
COLUMN_ROUNDING = 4.0  # mm off a column's rims; an overlap deeper than this costs Bullet a far slower search
SLOWEST_BOUNCE = 200.0  # mm/s; slower impacts do not bounce, so a heap settles
FENCE_MM = 860.0  # from the tower to each of eight walls, whose corners are then inside the 950 mm table
TABLE_FRICTION = 1.4  # a cloth, which keeps the pieces near
BOUNCE = 0.5  # Bullet multiplies the two bodies' values
DEBRIS = {
    "lateralFriction": FRICTION**0.5,
    "restitution": BOUNCE,
    "rollingFriction": 0.01,  # without it, columns roll away for metres
    "spinningFriction": 0.01,
    "linearDamping": 0.7,  # a tall tower then lands within a metre, and more softly
}
DEBRIS_STILL_MM = 2.0  # the collapse ends once no piece moves this far in DEBRIS_STILL_SECONDS
DEBRIS_STILL_SECONDS = 0.2  # a whole number of the looks at which speeds are read
LOUDEST_BLOW = 2500.0  # mm/s lost in one impact
