<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>BoardPainter</name>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FigureLists</name>
    <message>
        <source>Since last I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a row to clear it. Not every rule set has every move, and you can change the keys in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Linefall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A falling-block game that works offline and keeps every score.
Built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apostrophe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backslash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circumflex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilde</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diaeresis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AltGr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold, ghost, five previews and spins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 8-bit classic, exact to the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine columns, no preview, no mercy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pocket game with an LCD screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lines, ever faster</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Race through %n lines</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Two minutes to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dig out %n grey rows</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No hurry, no game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new sprint every day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zen, no gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rebinding</name>
    <message>
        <source>%1 was a key for “%2”, which keeps %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was a key for “%2”, which gets %3 in exchange.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>During play, %1 means “%2”; “%3” stays in the menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will still reach the menus during play, even by a slip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayFields</name>
    <message>
        <source>&quot;%1&quot; has a value that is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayHeader</name>
    <message>
        <source>it is not a Linefall replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes from a newer version of Linefall (format %1; this version reads up to format %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a newer version of Linefall: this one lacks revision %1 of the rules &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a newer version of Linefall: this one lacks the mode &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayLines</name>
    <message>
        <source>line %1 is longer than the limit of %L2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is damaged: it is not a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short before the game begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>line %1 comes after the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, at piece %2, is damaged: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is longer than the limit of %1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been altered or damaged: piece %1 does not play as recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes more work to play than the limit for its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been altered or damaged: its play breaks off at piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been altered or damaged: the game ends at piece %1 with &quot;%2&quot; as %3, which is not the result that it claims</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsContents</name>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format on line %1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has no end, and may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 gives %2 a second value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of %2 on line %1 is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full, or did not keep what was written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings and high scores in %1 cannot be read: %2. The file is left as it is, and nothing is saved until it can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is not valid, and was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program holds the lock %1.lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of settings and high scores, %1, is damaged: %2. Whatever could be read is in use, and the file is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and high scores cannot be saved in %1: %2. You can play on; saving is tried again at the next change and when you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of settings and high scores was damaged: %1. Whatever could be read from it or from its backup has been kept, and the original is set aside as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and high scores are saved, but their backup %1 is not: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredReplays</name>
    <message>
        <source>There is no stored replay of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open the replay of this game: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ControlsTab</name>
    <message>
        <source>First key for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second key for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press any key for “%1”. To cancel, click the button again or wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this key (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a button, then press the new key. Delete removes a key. Keys stay in their places when the keyboard layout changes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::GameTab</name>
    <message>
        <source>Player &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name under which your high scores are entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;pieces shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previews: how many of the coming pieces you see,
at most as many as the rules allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disk space for replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above this, the oldest replays are removed. Those of high scores
and of games you keep always stay, and so does the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where the piece will land (&amp;ghost)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An outline at the foot of the piece’s fall, under rules that have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Count down before play starts or resumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three, two, one: time to get your fingers on the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Symmetric wall kicks (SRS+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kick nudges a piece that has no room to turn. With SRS+ the I piece
kicks alike to the left and the right. For Modern, from the next game on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked at your first high score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::HandlingTab</name>
    <message>
        <source>%1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delayed auto-shift: how long you hold Left or Right
before the piece starts to slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-repeat rate: the time between the steps of a slide.
At 0 the piece goes to the wall at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;pause (DAS cut)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a slide waits after a new piece or a turn,
so that the piece does not fly off unmeant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Soft drop speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times faster the piece falls while Soft drop is held.
Instant takes it to the floor without locking it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drop &amp;guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drops are ignored for this long after a piece locks by itself,
so that a late press does not drop the next piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early &amp;turn (IRS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial rotation: a turn given before a piece appears
takes effect as it enters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early h&amp;old (IHS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial hold: a hold given before a piece appears
takes effect as it enters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the repeat delay on a change of directio&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel DAS: with Left and Right both held, letting one go makes
the other wait its delay again instead of sliding at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames are sixtieths of a second. Retro ignores these settings and keeps its console’s timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow slides that forgive a long press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;efault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A balance that suits most players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpetitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant slides and drops, for speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ustom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own values. Change any setting below to make them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inst&amp;ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If tapped between pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If held as the piece enters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::HistoryPage</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kept game’s replay is never removed to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the listed games as a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game you play will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln games from the history, with the replays? High scores stay in their tables.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::HistoryTable</name>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::KeyButton</name>
    <message>
        <source>Press a key… %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::KeyLegend</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::KeyTrail</name>
    <message>
        <source>Keys pressed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-screen &amp;Buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Linefall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linefall replays</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::Page</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::PageStack</name>
    <message>
        <source>Could not open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay stops before the end of its game. It plays as far as it is whole.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to go on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::PlayPage</name>
    <message>
        <source>To give up this game, hold Restart for a moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ProgressChart</name>
    <message>
        <source>Chart of results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: best %2, recent average %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished games are charted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ReplayPage</name>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (↑ and ↓)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Copy of the Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linefall replays</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ResultsPage</name>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name for the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New personal best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first result here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result for the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ScoresPage</name>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores here yet. The first game you play sets the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::ScreenButtons</name>
    <message>
        <source>On-screen buttons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::SeekBar</name>
    <message>
        <source>Time in the replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the defaults of this tab.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::StartPage</name>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>linefall::TrialBoard</name>
    <message>
        <source>Trial board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
