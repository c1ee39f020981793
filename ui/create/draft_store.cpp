#include "ui/create/draft_store.h"

#include "core/formats/fpuzzles/annex.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>
#include <set>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// Version 1 has its annex in each step.
void shareAnnexes(QJsonObject& saved, int /*from*/)
{
    QStringList annexes;
    QJsonArray steps;
    for (const auto& item : saved.value("steps"_L1).toArray()) {
        QJsonObject step = item.toObject();
        if (const QString annex = step.take("annex"_L1).toString(); !annex.isEmpty()) {
            if (!annexes.contains(annex))
                annexes << annex;
            step["annex"_L1] = annexes.indexOf(annex);
        }
        steps.append(step);
    }
    saved["steps"_L1] = steps;
    saved["annexes"_L1] = QJsonArray::fromStringList(annexes);
}

constexpr StoredFile::Format draftFormat{"pasapas-draft"_L1, 2, shareAnnexes};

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

DraftStore::DraftStore(QString path) : file_(draftFormat, std::move(path)) {}

QJsonObject DraftStore::toJson(const Step& step)
{
    const Sheet& sheet = step.draft.sheet();
    QJsonObject saved{{u"puzzle"_s, QString::fromStdString(step.draft.line())}};
    for (const auto& [key, candidates] :
         {std::pair("excluded"_L1, &sheet.puzzle.excluded), std::pair("entries"_L1, &sheet.entries),
          std::pair("notes"_L1, &sheet.notes), std::pair("struck"_L1, &sheet.struck)})
        if (!candidates->empty())
            saved[key] = savedCandidates(*candidates, *sheet.puzzle.rules);
    for (const auto& [key, text] : {std::pair("title"_L1, sheet.title), std::pair("author"_L1, sheet.author)})
        if (!text.isEmpty())
            saved[key] = text;
    if (step.pinned)
        saved["pinned"_L1] = true;
    return saved;
}

DraftStore::Step DraftStore::stepOf(const QJsonObject& saved, const Annex& annex)
{
    const Draft bare = Draft::fromLine(saved["puzzle"_L1].toString().toStdString());
    const Rules& rules = *bare.puzzle().rules;
    Sheet sheet = bare.sheet();
    Plan plan = rules.plan();
    plan.annex = annex;
    sheet.puzzle.rules = annex.source.empty() ? sheet.puzzle.rules : Rules::of(plan);
    sheet.puzzle.excluded = candidatesSaved(saved["excluded"_L1], rules);
    sheet.entries = candidatesSaved(saved["entries"_L1], rules);
    sheet.notes = candidatesSaved(saved["notes"_L1], rules);
    sheet.struck = candidatesSaved(saved["struck"_L1], rules);
    sheet.title = saved["title"_L1].toString();
    sheet.author = saved["author"_L1].toString();
    Draft draft(std::move(sheet));
    if (Plan flawed = bare.plan(); flawed.flaw()) {
        flawed.annex = annex;
        draft.setPlan(flawed);
    }
    return Step{draft, saved["pinned"_L1].toBool()};
}

Wording DraftStore::readHistory(const QJsonObject& saved, std::optional<History>& history)
{
    History read{{}, saved["cursor"_L1].toInt(-1)};
    const QJsonArray sources = saved["annexes"_L1].toArray();
    std::map<std::pair<int, int>, Annex> annexes;
    for (const auto& item : saved["steps"_L1].toArray()) {
        const QJsonObject step = item.toObject();
        if (!step["puzzle"_L1].isString())
            return StoredFile::invalid("steps"_L1);
        // Its drawings depend on the size of the board.
        const int size = Draft::fromLine(step["puzzle"_L1].toString().toStdString()).puzzle().rules->size();
        const auto [annex, first] = annexes.try_emplace({step["annex"_L1].toInt(-1), size});
        if (first)
            annex->second =
                annexOf(QJsonDocument::fromJson(sources.at(annex->first.first).toString().toUtf8()).object(), size);
        read.steps.push_back(stepOf(step, annex->second));
    }
    if (read.cursor < 0 || read.cursor >= std::ssize(read.steps))
        return StoredFile::invalid("cursor"_L1);
    history = std::move(read);
    return {};
}

Wording DraftStore::read(std::optional<History>& history)
{
    const auto found = file_.bytes();
    if (!QFile::exists(file_.path()) || (found && found == seen_))
        return {};
    if (const auto refusal = file_.read([&history](const QJsonObject& saved) { return readHistory(saved, history); }))
        return file_.putAway(*refusal);
    seen_ = found;
    return {};
}

Wording DraftStore::open(const QString& line)
{
    std::optional<History> history;
    const Wording fate = read(history);
    steps_ = history ? history->steps : std::vector{Step{Draft::fromLine(line.toStdString())}};
    cursor_ = history ? history->cursor : 0;
    //: %1 is some sentences that give the cause and name the file.
    return fate ? [fate] { return tr("The draft could not be read. %1").arg(fate()); } : Wording();
}

QByteArray DraftStore::bytes() const
{
    constexpr int reach = 50;
    // In bytes. The steps nearest to the draft have it first, and the draft itself is far smaller.
    qsizetype room = qsizetype{8} << 20;
    int pins = reach;
    std::map<int, QJsonObject> kept;
    std::vector<std::string_view> annexes;
    const auto keep = [&](int index) {
        const Step& step = steps_[index];
        if (std::abs(index - cursor_) > reach && (!step.pinned || --pins < 0))
            return;
        const std::string& annex = step.draft.plan().annex.source;
        const auto place = std::ranges::find(annexes, annex) - annexes.begin();
        const bool added = !annex.empty() && place == std::ssize(annexes);
        QJsonObject saved = toJson(step);
        const auto size = saved["puzzle"_L1].toString().size() + (added ? std::ssize(annex) : 0);
        if (size > room && index != cursor_)
            return;
        room -= size;
        if (added)
            annexes.emplace_back(annex);
        if (!annex.empty())
            saved["annex"_L1] = static_cast<int>(place);
        kept[index] = saved;
    };
    for (int distance = 0; distance < std::ssize(steps_); ++distance)
        for (const int index : std::set{cursor_ - distance, cursor_ + distance})
            if (index >= 0 && index < std::ssize(steps_))
                keep(index);

    QJsonArray steps;
    for (const auto& [index, saved] : kept)
        steps.append(saved);
    QJsonArray sources;
    for (const std::string_view annex : annexes)
        sources.append(QString::fromUtf8(annex));
    const auto cursor = static_cast<int>(std::distance(kept.begin(), kept.find(cursor_)));
    return StoredFile::textOf(draftFormat, {{u"steps"_s, steps}, {u"annexes"_s, sources}, {u"cursor"_s, cursor}});
}

Wording DraftStore::save()
{
    const QString folder = QFileInfo(file_.path()).absolutePath();
    std::optional<History> theirs;
    Wording cause = read(theirs);
    if (!QFile::exists(file_.path()))
        cause = {};
    // Another running copy has saved its draft since. It stays within reach of Undo.
    if (theirs) {
        steps_.insert(steps_.begin(), {theirs->steps[theirs->cursor].draft, true});
        ++cursor_;
    }
    const QByteArray written = bytes();
    if (!cause)
        cause = file_.write(written);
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
