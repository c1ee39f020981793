#include "core/formats/formats.h"

#include "core/formats/hodoku_line.h"
#include "core/formats/json_reader.h"
#include "core/formats/solo.h"

namespace pasapas {

std::optional<Reading> readKnownLine(const TextLine& line)
{
    if (HodokuLine::matches(line.text))
        return HodokuLine::read(line);
    if (auto solo = Solo::readId(line))
        return solo;
    return JsonReader::readLine(line);
}

} // namespace pasapas
