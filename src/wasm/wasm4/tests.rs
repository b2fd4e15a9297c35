use super::State;
use super::disk::DiskFile;
use super::{Outside, Wasm4};
use crate::cartridge::Cartridge;
use crate::formats::{assert_record_unchanged, assert_unchanged};

#[test]
fn states_and_disks_have_the_shapes_of_their_versions() {
    assert_unchanged::<(State, Outside)>("wasm4", Wasm4::STATE_VERSION);
    assert_record_unchanged::<DiskFile, ()>("disk");
}
