#include "ui/create/draft_store.h"

#include "core/formats/fpuzzles/annex.h"
#include "core/game/safe_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

constexpr auto draftFormat = "pasapas-draft"_L1;

QJsonArray savedCandidates(const std::vector<Candidate>& candidates, const Rules& rules)
{
    QJsonArray saved;
    for (const auto [cell, digit] : candidates)
        saved.append(QJsonArray{QString::fromStdString(rules.nameOf(cell)), digit.value()});
    return saved;
}

std::vector<Candidate> candidatesSaved(const QJsonValue& saved, const Rules& rules)
{
    std::vector<Candidate> candidates;
    for (const auto& item : saved.toArray()) {
        const auto cell = rules.cellNamed(item.toArray().at(0).toString().toStdString());
        if (const int digit = item.toArray().at(1).toInt(); cell && digit >= 1 && digit <= rules.digits().size())
            candidates.push_back({*cell, Digit(digit)});
    }
    return candidates;
}

} // namespace

QJsonObject DraftStore::toJson(const Step& step)
{
    const Sheet& sheet = step.draft.sheet();
    QJsonObject saved{{u"puzzle"_s, QString::fromStdString(step.draft.line())}};
    for (const auto& [key, candidates] :
         {std::pair("excluded"_L1, &sheet.puzzle.excluded), std::pair("entries"_L1, &sheet.entries),
          std::pair("notes"_L1, &sheet.notes), std::pair("struck"_L1, &sheet.struck)})
        if (!candidates->empty())
            saved[key] = savedCandidates(*candidates, *sheet.puzzle.rules);
    for (const auto& [key, text] : {std::pair("title"_L1, sheet.title), std::pair("author"_L1, sheet.author),
                                    std::pair("annex"_L1, QString::fromStdString(step.draft.plan().annex.source))})
        if (!text.isEmpty())
            saved[key] = text;
    if (step.pinned)
        saved["pinned"_L1] = true;
    return saved;
}

std::optional<DraftStore::Step> DraftStore::stepOf(const QJsonObject& saved)
{
    if (!saved["puzzle"_L1].isString())
        return std::nullopt;
    const Draft bare = Draft::fromLine(saved["puzzle"_L1].toString().toStdString());
    const Rules& rules = *bare.puzzle().rules;
    Sheet sheet = bare.sheet();
    sheet.puzzle = withAnnex(sheet.puzzle, saved["annex"_L1].toString());
    sheet.puzzle.excluded = candidatesSaved(saved["excluded"_L1], rules);
    sheet.entries = candidatesSaved(saved["entries"_L1], rules);
    sheet.notes = candidatesSaved(saved["notes"_L1], rules);
    sheet.struck = candidatesSaved(saved["struck"_L1], rules);
    sheet.title = saved["title"_L1].toString();
    sheet.author = saved["author"_L1].toString();
    Draft draft(std::move(sheet));
    if (bare.plan().flaw())
        draft.setPlan(bare.plan());
    return Step{draft, saved["pinned"_L1].toBool()};
}

std::optional<DraftStore::History> DraftStore::historyOf(const QJsonObject& saved)
{
    History history{{}, saved["cursor"_L1].toInt(-1)};
    for (const auto& item : saved["steps"_L1].toArray()) {
        const auto step = stepOf(item.toObject());
        if (!step)
            return std::nullopt;
        history.steps.push_back(*step);
    }
    if (saved["format"_L1] != draftFormat || history.cursor < 0 || history.cursor >= std::ssize(history.steps))
        return std::nullopt;
    return history;
}

Wording DraftStore::read(std::optional<History>& history)
{
    constexpr qint64 sizeLimit = qint64{16} << 20;
    const auto unreadable = [] { return tr("The file of the draft cannot be read, and has been left as it is."); };
    QFile file(path_);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        return unreadable;
    const QByteArray found = file.read(std::min(file.size(), sizeLimit));
    file.close();
    if (found == seen_)
        return {};
    const QJsonObject saved = QJsonDocument::fromJson(found).object();
    if (saved["format"_L1] == draftFormat && saved["version"_L1].toInt() > version)
        return [] {
            return tr("The file of the draft is from a newer version of Pas a Pas, and has been left as it is.");
        };
    history = historyOf(saved);
    if (history)
        seen_ = found;
    else if (aside_ = setAside(path_); aside_ == path_)
        return unreadable;
    return {};
}

Wording DraftStore::open(const QString& line)
{
    std::optional<History> history;
    Wording problem = read(history);
    steps_ = history ? history->steps : std::vector{Step{Draft::fromLine(line.toStdString())}};
    cursor_ = history ? history->cursor : 0;
    if (problem || aside_.isEmpty())
        return problem;
    return [aside = QDir::toNativeSeparators(aside_)] {
        return tr("The file of the draft is damaged. It has been kept as %1").arg(aside);
    };
}

QByteArray DraftStore::bytes() const
{
    constexpr int reach = 50;
    int pinsToSpare = static_cast<int>(std::ranges::count_if(steps_, &Step::pinned)) - reach;
    QJsonArray steps;
    qsizetype cursor = 0;
    for (int index = 0; index < std::ssize(steps_); ++index) {
        const bool pinned = steps_[index].pinned && --pinsToSpare < 0;
        if (index == cursor_)
            cursor = steps.size();
        if (pinned || std::abs(index - cursor_) <= reach)
            steps.append(toJson(steps_[index]));
    }
    const QJsonObject saved{
        {u"format"_s, draftFormat}, {u"version"_s, version}, {u"steps"_s, steps}, {u"cursor"_s, cursor}};
    return QJsonDocument(saved).toJson(QJsonDocument::Compact) + '\n';
}

Wording DraftStore::save()
{
    const QString folder = QFileInfo(path_).absolutePath();
    QDir().mkpath(folder);
    std::optional<History> theirs;
    Wording cause = read(theirs);
    // Another running copy has saved its draft since. It stays within reach of Undo.
    if (theirs) {
        steps_.insert(steps_.begin(), {theirs->steps[theirs->cursor].draft, true});
        ++cursor_;
    }
    const QByteArray written = bytes();
    if (!cause)
        cause = replaceFile(path_, written);
    unsaved_ = static_cast<bool>(cause);
    if (!cause) {
        seen_ = written;
        return {};
    }
    return [cause, in = QDir::toNativeSeparators(folder)] {
        //: %1 is a folder, and %2 a sentence that gives the cause.
        return tr("The draft could not be saved in %1. %2 You can go on, and the next change will try again.")
            .arg(in, cause());
    };
}

void DraftStore::edit(const Draft& draft)
{
    steps_.resize(cursor_ + 1);
    steps_.push_back({draft});
    moveTo(cursor_ + 1);
}

void DraftStore::moveTo(int cursor)
{
    cursor_ = std::clamp(cursor, 0, static_cast<int>(steps_.size()) - 1);
    unsaved_ = true;
}

} // namespace pasapas
