#pragma once

#include <cstdint>

// Each file that includes this is compiled for another instruction set, and must have copies of its own.
namespace pasapas::classic {
namespace {

// A value of Lanes has sixteen bits for each of the nine boxes. Lane 4 * band + stack is that box, and the fourth band
// and stack repeat the first, so that no lane needs masking.

#ifdef __AVX2__

using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
using Bands [[gnu::vector_size(32)]] = std::uint64_t;

inline Lanes everywhere(std::uint16_t value)
{
    return Lanes{} + value;
}
/// All ones in the lanes that are zero.
inline Lanes isZero(Lanes x)
{
    return __builtin_bit_cast(Lanes, x == 0);
}
inline Lanes greater(Lanes a, Lanes b)
{
    return a > b ? a : b;
}
inline Lanes shifted(Lanes x, int bits)
{
    return x << bits;
}

inline Lanes nextStack(Lanes x)
{
    return __builtin_shufflevector(x, x, 1, 2, 0, 1, 5, 6, 4, 5, 9, 10, 8, 9, 13, 14, 12, 13);
}

inline Lanes previousStack(Lanes x)
{
    return __builtin_shufflevector(x, x, 2, 0, 1, 2, 6, 4, 5, 6, 10, 8, 9, 10, 14, 12, 13, 14);
}

inline Lanes nextBand(Lanes x)
{
    const auto bands = __builtin_bit_cast(Bands, x);
    return __builtin_bit_cast(Lanes, __builtin_shufflevector(bands, bands, 1, 2, 0, 1));
}

inline Lanes previousBand(Lanes x)
{
    const auto bands = __builtin_bit_cast(Bands, x);
    return __builtin_bit_cast(Lanes, __builtin_shufflevector(bands, bands, 2, 0, 1, 2));
}

inline bool any(Lanes x)
{
    const auto bands = __builtin_bit_cast(Bands, x);
    return (bands[0] | bands[1] | bands[2]) != 0;
}

inline std::uint16_t firstLane(Lanes x)
{
    return x[0];
}

#else

// SSE2 and NEON have registers of half the width, and a compiler left to split a wide vector works lane by lane.
using Half [[gnu::vector_size(16)]] = std::int16_t;
using Bands [[gnu::vector_size(16)]] = std::uint64_t;

struct Lanes {
    Half low;
    Half high;

    friend Lanes operator&(Lanes a, Lanes b) { return {a.low & b.low, a.high & b.high}; }
    friend Lanes operator|(Lanes a, Lanes b) { return {a.low | b.low, a.high | b.high}; }
    friend Lanes operator+(Lanes a, Lanes b) { return {a.low + b.low, a.high + b.high}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {a.low - b.low, a.high - b.high}; }
    friend Lanes operator~(Lanes a) { return {~a.low, ~a.high}; }
};

inline Lanes everywhere(std::uint16_t value)
{
    const Half half = Half{} + static_cast<std::int16_t>(value);
    return {half, half};
}

inline Lanes isZero(Lanes x)
{
    return {x.low == 0, x.high == 0};
}
inline Lanes greater(Lanes a, Lanes b)
{
    return {a.low > b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}
inline Lanes shifted(Lanes x, int bits)
{
    return {x.low << bits, x.high << bits};
}

inline Lanes nextStack(Lanes x)
{
    return {__builtin_shufflevector(x.low, x.low, 1, 2, 0, 1, 5, 6, 4, 5),
            __builtin_shufflevector(x.high, x.high, 1, 2, 0, 1, 5, 6, 4, 5)};
}

inline Lanes previousStack(Lanes x)
{
    return {__builtin_shufflevector(x.low, x.low, 2, 0, 1, 2, 6, 4, 5, 6),
            __builtin_shufflevector(x.high, x.high, 2, 0, 1, 2, 6, 4, 5, 6)};
}

inline Lanes nextBand(Lanes x)
{
    return {__builtin_bit_cast(Half, __builtin_shufflevector(__builtin_bit_cast(Bands, x.low),
                                                             __builtin_bit_cast(Bands, x.high), 1, 2)),
            x.low};
}

inline Lanes previousBand(Lanes x)
{
    return {x.high, __builtin_bit_cast(Half, __builtin_shufflevector(__builtin_bit_cast(Bands, x.low),
                                                                     __builtin_bit_cast(Bands, x.high), 1, 2))};
}

inline bool any(Lanes x)
{
    const auto bands = __builtin_bit_cast(Bands, x.low | x.high);
    return (bands[0] | bands[1]) != 0;
}

inline std::uint16_t firstLane(Lanes x)
{
    return x.low[0];
}

#endif

inline constexpr int laneCount = 16;

struct LaneValues {
    std::uint16_t of[laneCount];
};

inline Lanes lanesOf(const LaneValues& values)
{
    return __builtin_bit_cast(Lanes, values);
}
inline LaneValues valuesOf(Lanes x)
{
    return __builtin_bit_cast(LaneValues, x);
}

inline std::uint16_t greatestLane(Lanes x)
{
    x = greater(x, greater(nextBand(x), previousBand(x)));
    return firstLane(greater(x, greater(nextStack(x), previousStack(x))));
}

} // namespace
} // namespace pasapas::classic
