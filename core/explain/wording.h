#pragma once

#include <QString>

#include <functional>

namespace pasapas {

/// Words that are made when they are shown, and again whenever the language changes. Empty where there is nothing to
/// say.
using Wording = std::function<QString()>;

} // namespace pasapas
