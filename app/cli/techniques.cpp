#include "app/cli/techniques.h"

namespace pasapas::cli {

Technique techniqueArgument(const QString& key)
{
    if (const auto technique = deductionWithKey(key.trimmed().toStdString()))
        return *technique;
    throw UsageError{Cli::tr("“%1” is not a technique. The techniques are: %2.")
                         .arg(key, listOfKeys(deductionsUpTo(Grade::Extreme)))};
}

std::set<Technique> techniquesMeant(const std::vector<Technique>& named)
{
    std::set<Technique> meant;
    for (const Technique technique : allTechniques())
        if (std::ranges::any_of(
                named, [&](Technique one) { return one == technique || keyOf(one) == recordKeyOf(technique); }))
            meant.insert(technique);
    return meant;
}

std::optional<Method> methodUsed(const Arguments& arguments)
{
    const auto use = arguments.word("use");
    if (!use)
        return std::nullopt;
    // A list is tried in the very order given.
    Method method{.techniques = {}, .shortestSum = *use == "all" || *use == "patterns"};
    if (*use == "all")
        method.techniques = allTechniques();
    else if (*use == "patterns")
        std::ranges::copy_if(allTechniques(), std::back_inserter(method.techniques),
                             [](Technique technique) { return familyOf(technique) != Family::Net; });
    else if (*use != "none")
        for (const QString& key : QString::fromStdString(*use).split(u','))
            method.techniques.push_back(techniqueArgument(key));
    return method;
}

} // namespace pasapas::cli
