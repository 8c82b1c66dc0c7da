//! Checks of serde forms.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn to_postcard(value: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 2048]).unwrap().to_vec()
}

/// Checks `value` against its JSON, borrowed and owned, and through postcard.
pub fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    let text = form.to_string();
    assert_eq!(serde_json::to_value(&value).unwrap(), form);
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value);
    assert_eq!(
        serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(),
        value
    );
    assert_eq!(serde_json::from_value::<T>(form).unwrap(), value);
    assert_eq!(
        postcard::from_bytes::<T>(&to_postcard(&value)).unwrap(),
        value
    );
}

pub fn assert_refused<T: DeserializeOwned + Debug>(form: Value, cause: &str) {
    let error = serde_json::from_value::<T>(form).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}
