//! Tiled's files, put into the forms that the `tiled` crate can read.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};

use super::read_text;

/// For all the layers of a file together.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

pub(super) fn read(path: &Path) -> Result<String, String> {
    // Automapping's tileset is built into Tiled, and is no file.
    if path.to_string_lossy().ends_with(":/automap-tiles.tsx") {
        return Ok(r#"<tileset name="automap" tilewidth="1" tileheight="1" tilecount="0" columns="0"></tileset>"#.into());
    }
    // The crate refuses a colour that has not been set.
    unpack_layers(&read_text(path)?.replace(r#"type="color" value="""#, r#"value="""#))
}

/// The same XML with each layer in a plain encoding. The crate would unpack without a limit, its
/// zstd needs a C compiler, and it does not read the old `<tile>` tags.
fn unpack_layers(xml: &str) -> Result<String, String> {
    let mut left = MAX_UNPACKED_BYTES;
    let mut parts = xml.split("<data");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (attributes, rest) = part.split_once('>').unwrap_or((part, ""));
        let found = ["zlib", "gzip", "zstd"]
            .into_iter()
            .find(|method| attributes.contains(method))
            .zip(rest.split_once("</data"));
        if let Some((content, after)) = rest
            .split_once("</data")
            .filter(|_| !attributes.contains("encoding") && !attributes.ends_with('/'))
        {
            plain += &format!("<data encoding=\"csv\">{}</data{after}", tags_as_csv(content));
            continue;
        }
        let Some((method, (content, after))) = found else {
            plain += &format!("<data{part}");
            continue;
        };
        plain += "<data encoding=\"base64\">";
        // Runs of Base64, with the tags of any chunks between them.
        for piece in content.split_inclusive('>') {
            let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
            if !text.trim().is_empty() {
                plain += &BASE64.encode(
                    unpack(method, text, &mut left)
                        .map_err(|error| format!("a layer cannot be unpacked: {error}"))?,
                );
            }
            plain += tag;
        }
        plain += &format!("</data{after}");
    }
    Ok(plain)
}

fn tags_as_csv(content: &str) -> String {
    let mut csv = String::new();
    for tag in content.split_inclusive('>').map(str::trim).filter(|&tag| tag != "</tile>") {
        if tag.starts_with("<tile") {
            let comma = if csv.is_empty() || csv.ends_with('>') { "" } else { "," };
            csv += &format!("{comma}{}", tag.split(['"', '\'']).nth(1).unwrap_or("0"));
        } else {
            csv += tag;
        }
    }
    csv
}

fn unpack(method: &str, text: &str, left: &mut u64) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let packed = Cursor::new(BASE64.decode(text.split_whitespace().collect::<String>())?);
    let decoder: Box<dyn Read> = match method {
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        _ => Box::new(ruzstd::decoding::StreamingDecoder::new(packed)?),
    };
    let mut bytes = Vec::new();
    decoder.take(*left + 1).read_to_end(&mut bytes)?;
    *left = left
        .checked_sub(bytes.len() as u64)
        .ok_or(format!("it is over the limit of {} MiB", MAX_UNPACKED_BYTES >> 20))?;
    Ok(bytes)
}
