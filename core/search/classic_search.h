#pragma once

#include "core/search/classic/task.h"
#include "core/search/general_search.h"

#include <string_view>

namespace pasapas {

/// The fast search for the classic board, as compiled for one instruction set.
class ClassicSearch {
public:
    /// Those that this processor can run, the fastest last. There are none with a compiler that lacks vector types.
    static const std::vector<ClassicSearch>& available();

    std::string_view name() const { return name_; }
    Solutions run(const Position& position, const SearchOptions& options) const;
    Solutions run(const Grid& givens, const SearchOptions& options) const;

private:
    using Kernel = void (*)(const classic::Task&);

    ClassicSearch(std::string_view name, Kernel kernel) : name_(name), kernel_(kernel) {}

    std::string_view name_;
    Kernel kernel_;
};

} // namespace pasapas
