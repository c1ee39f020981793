#pragma once

#include "core/search/general/bits.h"

namespace pasapas::general {

/// The candidates that have gone since the last guess, each with what was read to remove it. After a dead end they are
/// walked backwards, to tell the cells that led to it from those that merely changed on the way.
template <unsigned Size>
class Removals {
public:
    using Cells = Bits<Size>;

    static constexpr int anyDigit = maxDigits;

    /// The removals that follow come of reading this digit in these cells, which must stay where they are.
    void reading(const Cells& cells, int digit = anyDigit)
    {
        read_ = &cells;
        readDigit_ = digit;
    }
    void add(const Cells& cells, int digit) { list_.push_back({cells, read_, digit, readDigit_}); }
    std::size_t size() const { return list_.size(); }

    void clear()
    {
        list_.clear();
        reading(nothing);
    }

    /// The cells behind a dead end that was met in the last reading, and that may have emptied some cells.
    Cells culprits(const Cells& emptied) const
    {
        std::array<Cells, maxDigits + 1> wanted{};
        wanted[readDigit_] = *read_;
        wanted[anyDigit] |= emptied;
        Cells found;
        for (auto removal = list_.rbegin(); removal != list_.rend(); ++removal) {
            const Cells used = removal->cells & (wanted[removal->digit] | wanted[anyDigit]);
            found |= used;
            wanted[removal->readDigit] = wanted[removal->readDigit].orIf(!used.empty(), *removal->read);
        }
        return found;
    }

private:
    struct Removal {
        Cells cells;
        const Cells* read = nullptr;
        int digit = 0;
        int readDigit = 0;
    };

    static constexpr Cells nothing{};

    std::vector<Removal> list_;
    const Cells* read_ = &nothing;
    int readDigit_ = anyDigit;
};

} // namespace pasapas::general
