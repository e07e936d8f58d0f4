// The exponential function, the same to the last bit on every machine. Libraries round a few of its
// values differently, and one bit can break a tie, and so give a seed another game.
#pragma once

namespace bagh {

/// For x from -600 to 600. It is worked out to about 90 bits, and then rounded.
double exponential(double x);

}  // namespace bagh
