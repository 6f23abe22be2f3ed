"""The expected values are those of FIPS 180-4's example, and CRC-32's check value."""

from greta.model.hashes import Checksum, sha256_of


def test_sha256():
    assert sha256_of(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_checksum_in_pieces_is_that_of_the_whole():
    checksum = Checksum(b"1234")
    checksum.update(b"56789")
    assert str(checksum) == str(Checksum(b"123456789")) == "9-cbf43926"
