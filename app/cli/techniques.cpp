#include "app/cli/techniques.h"

#include "app/cli/command.h"

namespace pasapas::cli {

Technique techniqueArgument(const QString& key)
{
    if (const auto technique = deductionWithKey(key.trimmed().toStdString()))
        return *technique;
    throw UsageError{Cli::tr("“%1” is not a technique. The techniques are: %2.")
                         .arg(key, listOfKeys(deductionsUpTo(Grade::Extreme)))};
}

} // namespace pasapas::cli
