#include "core/learn/bank.h"

#include <QFile>

namespace pasapas {

std::vector<Exercise> bankOf(std::string_view name)
{
    static const QByteArrayList lines = [] {
        QFile file(QStringLiteral(":/positions.tsv"));
        return file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList();
    }();
    std::vector<Exercise> bank;
    const QByteArray prefix = QByteArrayView(name).toByteArray() + '\t';
    for (const QByteArray& line : lines)
        if (line.startsWith(prefix))
            bank.push_back(Exercise::fromLine(line.mid(prefix.size()).toStdString()).value());
    return bank;
}

Exercise nextExercise(Technique technique, Random& random, const std::optional<Exercise>& last,
                      const std::stop_token& stop)
{
    // One try at an extreme technique can take longer than a player should wait.
    const int tries = gradeOf(technique) == Grade::Extreme ? 0 : usesConstraints(technique) ? 4 : 25;
    for (int attempt = 0; attempt < tries; ++attempt)
        if (auto exercise = tryExercise(technique, random, stop))
            return std::move(*exercise);
    std::vector<Exercise> bank = bankOf(keyOf(technique));
    std::erase_if(bank, [&last](const Exercise& one) { return last && one.line() == last->line(); });
    const Exercise& stored = bank.at(random.below(static_cast<int>(bank.size())));
    // The searches for chains have limits, so which they find first may depend on how the board lies.
    const Exercise disguised = stored.disguised(random);
    const auto step = disguised.easiestStep(technique);
    return step && step->technique == technique ? disguised : stored;
}

} // namespace pasapas
