#include "engine/formats/fumen_layout.h"
#include "engine/formats/fumen_quiz.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace linefall::fumen {
namespace {

constexpr int kRowsOfVersion110 = 21;

/// Without the escapes of a link, even of one inside another, and without what wraps lines or cannot be seen.
QString withoutWrapping(const QString& text) {
    QString bare = unescaped(unescaped(text));
    bare.removeIf([](QChar mark) { return mark == u'?' || mark.isSpace() || mark.category() == QChar::Other_Format; });
    return bare;
}

QRegularExpressionMatch findPrefix(const QString& bare) {
    static const QRegularExpression known(QStringLiteral("[vmdVMD](115|110)@"));
    static const QRegularExpression any(QStringLiteral("[vmdVMD]([01][0-9][0-9])@"));
    const QRegularExpressionMatch match = known.match(bare);
    return match.hasMatch() ? match : any.match(bare);
}

/// Up to the rest of a link, and without the quotes, brackets and full stop around a code in a sentence.
QString dataAfter(const QString& bare, qsizetype prefixEnd) {
    QString data = bare.mid(prefixEnd).section(u'&', 0, 0).section(u'#', 0, 0);
    while (!data.isEmpty() && QStringView(u"\"'`)]>.,;!»”’").contains(data.back()))
        data.chop(1);
    return data;
}

/// Reads pages from digits that are known to be valid. After the first fault it gives harmless values.
class PageReader {
public:
    PageReader(QByteArray data, int rows) : data_(std::move(data)), field_(rows) {}

    Parsed<Pages> readAll() {
        while (next_ < data_.size() && !fault_) {
            if (std::ssize(pages_) == kMostPages)
                return Refusal{FumenMessages::tr("the code has more than %L1 pages").arg(kMostPages)};
            readField();
            if (!fault_)
                readPage();
        }
        if (fault_)
            return *fault_;
        return std::move(pages_);
    }

private:
    void fail(const QString& causeOnPage) {
        if (!fault_)
            fault_ = Refusal{causeOnPage.arg(pages_.size() + 1)};
    }

    int number(int digits) {
        if (next_ + digits > data_.size()) {
            fail(FumenMessages::tr("the code is cut short: it ends inside page %1"));
            return 0;
        }
        int value = 0;
        for (int place = digits - 1; place >= 0; --place)
            value = value * kBase + static_cast<int>(kDigits.find(data_.at(next_ + place)));
        next_ += digits;
        return value;
    }

    void readField() {
        if (repeats_ > 0) {
            --repeats_;
            return;
        }
        for (int index = 0; index < field_.size() && !fault_;) {
            const int run = number(2);
            const int change = run / field_.size() - kUnchanged;
            const int length = run % field_.size() + 1;
            if (index + length > field_.size())
                fail(FumenMessages::tr("the code is damaged: page %1 has too many cells"));
            for (const int end = index + length; index < end && !fault_; ++index) {
                field_[index] += change;
                if (field_[index] < 0 || field_[index] >= std::ssize(kBlocks))
                    fail(FumenMessages::tr("the code is damaged: page %1 has a cell of no known colour"));
            }
            if (change == 0 && length == field_.size())
                repeats_ = number(1);
        }
    }

    QString readComment() {
        const int length = number(2);
        QString text;
        while (text.size() < length && !fault_) {
            for (int group = number(5), place = 0; place < 4; ++place, group /= kCommentBase)
                text += QChar(u' ' + group % kCommentBase);
        }
        return unescaped(text.left(length));
    }

    void readPage() {
        const int action = number(3);
        const int flags = action / 32 / field_.size();
        Page page{.board = field_.board(),
                  .comment = flags & HasComment ? readComment() : comment_,
                  .locks = !(flags & StaysLoose)};
        if (const std::optional<PieceType> type = pieceFromLetter(letterOf(kBlocks[action % 8])))
            page.piece = {*type, storedCells(*type, action / 8 % 4, field_.cellOf(action / 32 % field_.size()))};
        if (page.locks && page.piece && !field_.contains(page.piece->cells))
            fail(FumenMessages::tr("the piece of page %1 lies outside the field"));
        if (fault_)
            return;

        comment_ = page.comment;
        if (const std::optional<Quiz> quiz = Quiz::parse(comment_))
            comment_ = page.locks && page.piece ? quiz->textAfter(page.piece->type) : quiz->text();
        if (page.locks)
            field_.lock(page.piece, flags);
        pages_.push_back(std::move(page));
    }

    QByteArray data_;
    qsizetype next_ = 0;
    Field field_;
    int repeats_ = 0; ///< How many pages to come have no field of their own.
    QString comment_; ///< What a page shows that stores none.
    Pages pages_;
    std::optional<Refusal> fault_;
};

} // namespace

bool isMentionedIn(const QString& text) { return findPrefix(withoutWrapping(text.left(kLongestText))).hasMatch(); }

Parsed<Pages> decode(const QString& text) {
    if (text.size() > kLongestText)
        return Refusal{FumenMessages::tr("the text is longer than %L1 characters").arg(kLongestText)};
    const QString bare = withoutWrapping(text);
    const QRegularExpressionMatch prefix = findPrefix(bare);
    if (!prefix.hasMatch())
        return Refusal{FumenMessages::tr("there is no fumen code in the text; one starts with v115@")};
    const QString version = prefix.captured(1);
    if (version != u"115" && version != u"110")
        return Refusal{FumenMessages::tr("the code is of version %1; only 115 and 110 can be read").arg(version)};

    const QString data = dataAfter(bare, prefix.capturedEnd());
    if (data.isEmpty())
        return Refusal{FumenMessages::tr("the code is cut short: nothing follows %1").arg(prefix.captured())};
    for (const char32_t mark : data.toUcs4()) {
        if (mark >= 128 || kDigits.find(static_cast<char>(mark)) == std::string_view::npos)
            return Refusal{
                FumenMessages::tr("the code has '%1', which fumen does not use").arg(QString::fromUcs4(&mark, 1))};
    }
    return PageReader(data.toLatin1(), version == u"110" ? kRowsOfVersion110 : kRows).readAll();
}

} // namespace linefall::fumen
