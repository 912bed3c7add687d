-- A filter for pandoc 2.17 or later, and for Quarto. It replaces each fenced block of the class "boardfig" by
-- the figure that the block's calls draw:
--
--   ~~~ {.boardfig #fig-four caption="Four queens" width=5cm}
--   queens 4
--   ~~~
--
-- Run it as: pandoc --lua-filter boardfig.lua notes.md -o notes.docx
-- The page embedding.md of boardfig's manual has the attributes, and the recipe for Quarto.

local function getenv(name)
  local value = os.getenv(name)
  return value ~= "" and value or nil
end

local program = getenv("BOARDFIG") or "boardfig"
local picturesFolder = "boardfig-figures"

-- The picture format for each kind of document that cannot take SVG.
local pictureFormats = {
  latex = "pdf", beamer = "pdf", context = "pdf", ms = "pdf",
  docx = "png", pptx = "png", odt = "png", opendocument = "png", rtf = "png", fb2 = "png",
}
local mediaTypes = { svg = "image/svg+xml", png = "image/png", pdf = "application/pdf", gif = "image/gif" }

-- These documents hold their pictures. Any other kind links to files.
local holdsPictures = {
  docx = true, pptx = true, odt = true, rtf = true, fb2 = true, epub = true, epub2 = true, epub3 = true,
}

local messages = {
  inBlock = {
    en = "boardfig.lua: in the block that begins \"%s\": %s",
    zh = "boardfig.lua：以“%s”开头的代码块：%s",
  },
  notDrawn = {
    en = "the figure could not be drawn; the line above says why",
    zh = "无法画出这幅图；原因见上一行",
  },
  noProgram = {
    en = "the program \"%s\" could not be started; install boardfig on the PATH, or set BOARDFIG to its path",
    zh = "无法启动程序“%s”；请把 boardfig 装到 PATH 中，或把环境变量 BOARDFIG 设为它的路径",
  },
  badFormat = {
    en = "\"%s\" is not a picture format; give png, svg, pdf or gif",
    zh = "“%s”不是图片格式；请用 png、svg、pdf 或 gif",
  },
  unusedAttribute = {
    en = "the attribute \"%s\" has no effect; the attributes are caption, alt, width, height, columns and format",
    zh = "属性“%s”不起作用；可用的属性有 caption、alt、width、height、columns 和 format",
  },
  columnsOfOne = {
    en = "the attribute \"columns\" has no effect, because the block has only one call",
    zh = "代码块中只有一条命令，所以属性“columns”不起作用",
  },
  noDescription = {
    en = "the figure is in the document, but has no alternative text; give one with the attribute alt",
    zh = "图已放入文档，但没有替代文字；请用 alt 属性写一段",
  },
}

local locale = getenv("LC_ALL") or getenv("LC_MESSAGES") or getenv("LANG") or ""
local language = locale:match("^zh") and "zh" or "en"

-- Prints a message about a block, which it names by its first call.
local function warn(block, message, ...)
  local firstLine = ("\n" .. block.text):match("\n%s*([^#%s][^\r\n]*)") or block.text:match("[^\r\n]*")
  io.stderr:write(messages.inBlock[language]:format(firstLine, message[language]:format(...)), "\n")
end

-- Prints a message, and ends pandoc before it writes the document. A Lua error would add a traceback.
local function stop(block, message, ...)
  warn(block, message, ...)
  os.exit(1)
end

-- Reading a block

local synonyms = { ["fig-cap"] = "caption", ["fig-alt"] = "alt", label = "id" }
local known = { id = true, caption = true, alt = true, width = true, height = true, columns = true, format = true }

-- Returns a block's settings, and a list of those that are for Quarto. A setting is an attribute, or a line
-- "#| name: value". Such a line keeps its backslashes, and boardfig takes it for a comment.
local function settingsOf(block)
  local settings, forQuarto = { id = block.identifier }, pandoc.List()
  local function set(name, value)
    name = synonyms[name] or name
    if known[name] then
      settings[name] = value
    elseif quarto and name:match("^fig%-") then
      forQuarto:insert({ name, value })
    else
      warn(block, messages.unusedAttribute, name)
    end
  end
  for name, value in pairs(block.attributes) do set(name, value) end
  for name, value in ("\n" .. block.text):gmatch("\n[ \t]*#|[ \t]*([^:\r\n]*):?[ \t]*([^\r\n]*)") do
    value = value:gsub("[ \t]+$", "")
    set(name:gsub("[ \t]+$", ""), value:match('^"([^"]*)"$') or value:match("^'([^']*)'$") or value)
  end
  return settings, forQuarto
end

-- Parses a caption as Markdown. A word is put in front and taken off again, so that a caption which begins
-- with "(a)" or "1." is not read as a list.
local function parseCaption(text)
  local inlines = pandoc.utils.blocks_to_inlines(pandoc.read("x " .. text, "markdown").blocks)
  return pandoc.Inlines({ table.unpack(inlines, 3) })
end

-- Returns the flags that the document's metadata gives to every figure.
local function flagsOf(meta)
  local flags = pandoc.List()
  local style = meta["boardfig-style"]
  if pandoc.utils.type(style) == "Inlines" then
    -- Metadata is read as Markdown, which takes the backslash in a Windows path for TeX.
    style = style:walk({ RawInline = function(raw) return pandoc.Str(raw.text) end })
  end
  if style then flags:insert("--style=" .. pandoc.utils.stringify(style)) end
  if pandoc.utils.stringify(meta.lang or ""):match("^zh") then
    language = "zh"
    flags:insert("--lang=zh")
  end
  return flags
end

-- Drawing

-- Runs boardfig join on a block's calls. It returns what the program printed, or nil if the program failed.
local function join(block, flags)
  local ok, result = pcall(pandoc.pipe, program, pandoc.List({ "join", "-" }) .. flags, block.text)
  if ok then return result end
  if type(result) ~= "table" or not result.error_code then stop(block, messages.noProgram, program) end
  return nil
end

local function joinOrStop(block, flags) return join(block, flags) or stop(block, messages.notDrawn) end

-- Returns the flags for the figure's size and panels. A length in % or em depends on the page, so the
-- document applies it instead.
local function layoutFlags(block, settings)
  local flags = pandoc.List()
  for _, side in ipairs({ "width", "height" }) do
    local length = settings[side]
    if length and not length:match("^[%d.]+%%$") and not length:match("^[%d.]+em$") then
      flags:insert("--" .. side .. "=" .. length .. (length:match("^[%d.]+$") and "px" or ""))
    end
  end
  local _, calls = ("\n" .. block.text):gsub("\n%s*[^#%s]", "")
  if calls == 1 then
    flags:insert("--step=0") -- a step has no letter
    if settings.columns then warn(block, messages.columnsOfOne) end
  elseif settings.columns then
    flags:insert("--columns=" .. settings.columns)
  end
  return flags
end

-- Gives a picture to pandoc, and returns the path by which the document refers to it. The name comes from the
-- picture's content, so it changes whenever a call, the style or any file that they read changes the picture.
local function store(block, flags, format, picture)
  local path = picturesFolder .. "/" .. pandoc.utils.sha1(picture):sub(1, 12) .. "." .. format
  pandoc.mediabag.insert(path, mediaTypes[format], picture)
  -- Quarto saves the media bag's files itself.
  local document = PANDOC_STATE.output_file or ""
  if not (quarto or holdsPictures[FORMAT] or document:lower():match("%.pdf$")) then
    -- boardfig writes the file, since pandoc 2 cannot make a folder, and on Windows Lua cannot open every path.
    local file = pandoc.path.join({ pandoc.path.directory(document), path })
    joinOrStop(block, flags .. pandoc.List({ "--quiet", "--output=" .. file }))
  end
  return path
end

local entities = { amp = "&", lt = "<", gt = ">", ["#34"] = '"', ["#39"] = "'", ["#xA"] = " ", ["#x9"] = " " }

-- Returns the description that boardfig puts in a figure's SVG.
local function describe(block, flags, format, picture)
  local svg = format == "svg" and picture or join(block, flags .. pandoc.List({ "--quiet", "--format=svg" }))
  if not svg then
    warn(block, messages.noDescription)
    return ""
  end
  return (svg:match("<desc>(.-)</desc>"):gsub("&([#%w]+);", entities))
end

-- Building the nodes

-- Returns the block that shows an image: a numbered figure if it has a caption, and otherwise a paragraph.
local function figureOf(image, id, caption)
  local alt = pandoc.utils.stringify(image.caption)
  if quarto then -- Quarto would take the image's own text for a caption
    image.attributes["fig-alt"], image.caption = alt, {}
  end
  if #caption > 0 and pandoc.Figure then
    return pandoc.Figure({ pandoc.Plain({ image }) }, { long = { pandoc.Plain(caption) } }, pandoc.Attr(id))
  end
  image.identifier = id
  if #caption > 0 then -- pandoc 2 has no Figure, and marks a figure's image by this title
    image.attributes.alt = alt
    image.caption, image.title = caption, "fig:"
  end
  return pandoc.Para({ image })
end

local function draw(block, documentFlags)
  local settings, attributes = settingsOf(block)
  local format = settings.format or pictureFormats[FORMAT] or "svg"
  if not mediaTypes[format] then stop(block, messages.badFormat, format) end
  local flags = documentFlags .. layoutFlags(block, settings)
  local picture = joinOrStop(block, flags .. pandoc.List({ "--format=" .. format }))
  local path = store(block, flags, format, picture)
  local alt = settings.alt or describe(block, flags, format, picture)

  for _, side in ipairs({ "width", "height" }) do
    if settings[side] then attributes:insert({ side, settings[side] }) end
  end
  local image = pandoc.Image(pandoc.Inlines(alt), path, "", pandoc.Attr("", block.classes, attributes))
  return figureOf(image, settings.id, parseCaption(settings.caption or ""))
end

function Pandoc(document)
  local flags = flagsOf(document.meta)
  return document:walk({
    CodeBlock = function(block)
      if block.classes:includes("boardfig") then return draw(block, flags) end
    end,
  })
end
